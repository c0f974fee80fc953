select sum(total) from shop.orders;

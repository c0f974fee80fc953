-- Paid orders.
create temporary view paid as select * from orders where state = 'paid';
/* All of them. */
select `day`, "a\"b", '${cob}' from paid

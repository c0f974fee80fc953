format: 1
name: hello-sandbox
description: Totals a small file of orders on the built-in sandbox. Press Submit to run it.

definition-sets:
  default:
    values:
      root: /tmp/hello-sandbox
      top: 3

views:
  orders:
    description: The day's orders, as loaded.
    location: ${def:root}/orders/${run:date}
    format: csv
    fields:
      order_id: int
      city: string
      product: string
      quantity: int
      unit_price: decimal(8,2)
  revenue-by-city:
    location: ${def:root}/revenue-by-city/${run:date}
    format: csv
  top-products:
    location: ${def:root}/top-products/${run:date}
    format: csv

format: 1
name: schedoscope-prices
description: Two Schedoscope views, one computed by a workflow in the jar and one by a workflow that is deployed already. Its empty jar stands for your Hive functions.
definition-sets:
  default:
    values:
      env: dev
views:
  supplier-prices:
    location: /hdp/${def:env}/shop/stage/supplier_prices/year=${run:date:yyyy}/month=${run:date:MM}/day=${run:date:dd}/date_id=${run:date:yyyyMMdd}
  price-list:
    location: /hdp/${def:env}/shop/mart/price_list/year=${run:date:yyyy}/month=${run:date:MM}/day=${run:date:dd}/date_id=${run:date:yyyyMMdd}
  price-index:
    location: /hdp/${def:env}/shop/mart/price_index/year=${run:date:yyyy}/month=${run:date:MM}/month_id=${run:date:yyyyMM}

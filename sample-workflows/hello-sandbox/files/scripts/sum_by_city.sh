#!/bin/sh
# usage: sum_by_city.sh ORDERS_FOLDER OUTPUT_FOLDER
set -eu
hadoop fs -get "$1/orders.csv" orders.csv
awk -F, 'NR > 1 { revenue[$2] += $4 * $5 } END { for (city in revenue) printf "%s,%.2f\n", city, revenue[city] }' orders.csv |
  sort | hadoop fs -put -f - "$2/revenue.csv"

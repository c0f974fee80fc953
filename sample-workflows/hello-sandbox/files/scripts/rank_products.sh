#!/bin/sh
# usage: rank_products.sh ORDERS_FOLDER OUTPUT_FOLDER HOW_MANY
set -eu
hadoop fs -get "$1/orders.csv" orders.csv
awk -F, 'NR > 1 { sold[$3] += $4 } END { for (product in sold) print product "," sold[product] }' orders.csv |
  sort -t, -k2,2nr | head -n "$3" | hadoop fs -put -f - "$2/products.csv"

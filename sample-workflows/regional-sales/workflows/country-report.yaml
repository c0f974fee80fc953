description: One country's figures. Its parent repeats it, which defines the country.
template: true
steps:
  register:
    template: query
    with:
      script: hive/register.hql
      parameters:
        country: ${def:country}
  summarise:
    template: query
    after: [register]
    with:
      script: hive/summarise.hql
      parameters:
        country: ${def:country}
        days: 1


# Your own tables. A model reads one as source('tables', 'rate_card').
tables:
  rate_card:
    file: sources/$code/rate_card.csv
    types: {Valid From: date, Hourly Rate: number}
  bonus_bands:
    file: sources/$code/bonus_bands.csv
    types: {At Least: number, Below: number, Bonus: percent}

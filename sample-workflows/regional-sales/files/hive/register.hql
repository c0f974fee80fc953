USE ${database};
ALTER TABLE orders ADD IF NOT EXISTS PARTITION (country = '${country}', day = '${day}');

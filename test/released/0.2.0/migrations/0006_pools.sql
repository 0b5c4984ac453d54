ALTER TABLE "fares" ADD COLUMN "pool_id" text;--> statement-breakpoint

-- Each schedule of a service had its own sales and days. Those of one seat become one pool.
UPDATE fares SET pool_id = pooled.pool_id
FROM (
  SELECT fares.id, min(fares.id) OVER (
    PARTITION BY kind, code, details #>> '{from,name,zh}', details #>> '{to,name,zh}',
      CASE WHEN kind = 'concert' THEN start_minute END, seat
  ) AS pool_id
  FROM fares JOIN products ON products.id = product_id WHERE source = 'operator'
) pooled
WHERE pooled.id = fares.id AND pooled.pool_id <> fares.id;--> statement-breakpoint
WITH moved AS (
  DELETE FROM sales USING fares WHERE fares.id = fare_id AND pool_id IS NOT NULL
  RETURNING order_id, pool_id, day, sales.units
)
INSERT INTO sales (order_id, fare_id, day, units)
SELECT order_id, pool_id, day, sum(units) FROM moved GROUP BY 1, 2, 3
ON CONFLICT (fare_id, day, order_id) DO UPDATE SET units = sales.units + excluded.units;--> statement-breakpoint
-- Where two schedules have set one day, the one that sells it now stands.
CREATE TEMPORARY TABLE pooled_days AS
SELECT DISTINCT ON (1, 2) coalesce(pool_id, fare_id) AS fare_id, day, stock.units, is_closed
FROM stock JOIN fares ON fares.id = fare_id JOIN products ON products.id = product_id
ORDER BY 1, 2,
  (day BETWEEN first_day AND last_day AND weekdays & (1 << (extract(isodow FROM day)::int - 1)) <> 0) DESC,
  products.on_sale DESC, fares.id;--> statement-breakpoint
DELETE FROM stock;--> statement-breakpoint
INSERT INTO stock (fare_id, day, units, is_closed) SELECT * FROM pooled_days;--> statement-breakpoint
DROP TABLE pooled_days;

CREATE TABLE "terms" (
	"kind" text NOT NULL,
	"code" text NOT NULL,
	"terms" jsonb NOT NULL,
	CONSTRAINT "terms_kind_code_pk" PRIMARY KEY("kind","code")
);
--> statement-breakpoint
CREATE TABLE "ledger" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "ledger_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"account_id" uuid NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"kind" text NOT NULL,
	"amount" bigint NOT NULL,
	"method" text
);
--> statement-breakpoint
CREATE TABLE "sales" (
	"order_id" uuid NOT NULL,
	"fare_id" text NOT NULL,
	"day" date NOT NULL,
	"units" integer NOT NULL,
	CONSTRAINT "sales_fare_id_day_order_id_pk" PRIMARY KEY("fare_id","day","order_id")
);
--> statement-breakpoint
ALTER TABLE "stock" DROP CONSTRAINT "stock_not_negative";--> statement-breakpoint
ALTER TABLE "fares" ADD COLUMN "child_price" bigint;--> statement-breakpoint
ALTER TABLE "fares" ADD COLUMN "infant_price" bigint;--> statement-breakpoint
ALTER TABLE "fares" ADD COLUMN "deposit" bigint;--> statement-breakpoint
ALTER TABLE "fares" ADD COLUMN "extras" jsonb;--> statement-breakpoint
ALTER TABLE "fares" ADD COLUMN "category" text;--> statement-breakpoint
ALTER TABLE "fares" ADD COLUMN "part_of" text;--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "ages" jsonb;--> statement-breakpoint
ALTER TABLE "stock" ADD COLUMN "units" integer;--> statement-breakpoint
ALTER TABLE "stock" ADD COLUMN "is_closed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "account_id" uuid;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "revision" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "was_paid" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "ledger" ADD CONSTRAINT "ledger_account_id_orders_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sales" ADD CONSTRAINT "sales_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sales" ADD CONSTRAINT "sales_fare_id_fares_id_fk" FOREIGN KEY ("fare_id") REFERENCES "public"."fares"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "ledger_account_id_index" ON "ledger" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "sales_order_id_index" ON "sales" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "orders_account_id_index" ON "orders" USING btree ("account_id");--> statement-breakpoint

-- A child's price or a single supplement was a fare like any other. Take it off sale, and give it to the adults' fare.
UPDATE fares SET category = named.category, on_sale = false
FROM (
  SELECT fares.id, CASE
    WHEN words ~* '成人|大人|亲子|親子|家庭|[0-9一二两]大|[不已]?含.*房差|adult|family|incl' THEN NULL
    WHEN words ~* '房差|单间差|單間差|single (room )?supp' THEN 'extra'
    WHEN kind IN ('hotel', 'car') THEN NULL
    WHEN words ~* '婴|嬰|infant|baby' THEN 'infant'
    WHEN words ~* '儿童|兒童|小孩|小童|孩童|child|\mkids?\M' THEN 'child'
  END AS category
  FROM fares JOIN products ON products.id = product_id, concat_ws(' ', name ->> 'zh', name ->> 'en') AS words
  WHERE source = 'operator'
) named
WHERE named.id = fares.id AND named.category IS NOT NULL;--> statement-breakpoint
-- The class that a name speaks of, as the importer reads it: 二等座(儿童) and 二等座 have one, and 儿童票 has none.
CREATE TEMPORARY TABLE classed AS
WITH standard(kind, id, words) AS (VALUES
  ('train', 'second', '{二等座,second class,二等,2等座,2nd class,standard class}'::text[]),
  ('train', 'first', '{一等座,first class,一等,1等座,1st class}'),
  ('train', 'business', '{商务座,business class,特等座}'),
  ('train', 'soft_sleeper', '{软卧,soft sleeper}'),
  ('train', 'hard_sleeper', '{硬卧,hard sleeper,卧铺,sleeper}'),
  ('train', 'hard_seat', '{硬座,hard seat}'),
  ('train', 'standing', '{无座,站票}'),
  ('flight', 'economy', '{经济舱,economy class,coach}'),
  ('flight', 'premium_economy', '{超级经济舱,premium economy,高端经济舱,超经,premium}'),
  ('flight', 'business', '{商务舱,business class,公务舱}'),
  ('flight', 'first', '{头等舱,first class,头等,1st class}'),
  ('concert', 'stand', '{看台,看台票,stands}'),
  ('concert', 'floor', '{内场,内场票}'),
  ('concert', 'vip_floor', '{vip内场,vip floor,vip,内场vip}')
), fillers AS (
  SELECT replace(concat_ws('|',
    '(\mage[sd]? )?(AGE ?([-~—至到]|to|以上[,、]?) ?(未满|under )?|(under|below|up to|from|over|[未不]?满|小于|[<≤>≥]) ?)AGE(\.99)?(?![\d.]| ?(米|m\M|cm|厘米|公分|个?月|months?))',
    '(\mage[sd]? )?AGE ?(及?以[下内上]|起|\+|and (under|over))',
    '单?人?房差|单间差|single (room )?supp[a-z]*|婴幼?儿?|infants?|baby|儿童|小孩|小童|孩童|child(ren)?(''s)?|\mkids?\M',
    '成人|大人|adults?|[票价]|\m(ticket|fare|price)\M',
    -- What is no letter or digit. Postgres's own class for them depends on the database's locale.
    '[^a-z0-9\u00c0-\u1fff\u3040-\ud7ff]'
  ), 'AGE', '(?<![\d.])\d\d?( ?\(不?含\))? ?(周?岁|years?( old)?|yrs?|y\M)?( ?\(不?含\))?') AS pattern
)
SELECT fares.*, coalesce(standard.id, rest) AS class, standard.id IS NOT NULL AS is_standard
FROM fares JOIN products ON products.id = product_id
CROSS JOIN fillers
CROSS JOIN btrim(regexp_replace(regexp_replace(seat, pattern, ' ', 'g'), ' +', ' ', 'g')) AS rest
LEFT JOIN standard ON standard.kind = products.kind AND (standard.id IN (seat, rest) OR rest = ANY (words))
WHERE product_id IN (SELECT product_id FROM fares WHERE category IS NOT NULL);--> statement-breakpoint
-- An adults' fare takes the cheapest of its own class, or else of no class. It never takes another class's.
CREATE TEMPORARY TABLE taken_over AS
SELECT DISTINCT ON (adult.id, old.category) adult.id AS adult_id, adult.price AS adult_price, old.id, old.category, old.name, old.price
FROM classed old JOIN classed adult ON adult.product_id = old.product_id AND adult.currency = old.currency
WHERE old.category IS NOT NULL AND adult.category IS NULL AND (
  old.class IN (adult.class, '') OR NOT old.is_standard AND (old.product_id, old.class) NOT IN (
    SELECT product_id, class FROM classed WHERE category IS NULL
  )
)
ORDER BY adult.id, old.category, old.class <> adult.class, old.price;--> statement-breakpoint
UPDATE fares SET
  child_price = (SELECT price FROM taken_over WHERE adult_id = fares.id AND category = 'child'),
  infant_price = (SELECT price FROM taken_over WHERE adult_id = fares.id AND category = 'infant'),
  extras = (
    SELECT jsonb_agg(jsonb_build_object('id', 'single', 'name', name, 'price', price))
    FROM taken_over WHERE adult_id = fares.id AND category = 'extra'
  ),
  part_of = (SELECT adult_id FROM taken_over WHERE id = fares.id ORDER BY adult_price, adult_id LIMIT 1)
WHERE id IN (SELECT adult_id FROM taken_over UNION SELECT id FROM taken_over);--> statement-breakpoint
DROP TABLE taken_over, classed;--> statement-breakpoint

-- An item's count becomes its lines, and its fees take the form of the operator's terms.
UPDATE orders SET items = (
  SELECT jsonb_agg((item - 'count') || jsonb_build_object(
    'terms', jsonb_build_object('fees', (
      SELECT coalesce(jsonb_agg(jsonb_build_object(
        'hoursBefore', tier -> 'hoursBefore', 'charge', jsonb_build_object('percent', tier -> 'feePercent')
      ) ORDER BY place), '[]')
      FROM jsonb_array_elements(item -> 'terms') WITH ORDINALITY AS tiers(tier, place)
    )),
    'lines', (
      SELECT jsonb_agg(jsonb_strip_nulls(jsonb_build_object(
        'id', number || '.' || line,
        'category', coalesce(fares.category, CASE WHEN is_unit THEN 'unit' ELSE 'adult' END),
        'price', item #> '{offer,en,price}',
        'traveller', CASE WHEN NOT is_unit THEN line - 1 END
      )) ORDER BY line)
      FROM generate_series(1, (item ->> 'count')::int) AS line, (SELECT item #>> '{offer,en,kind}' IN ('hotel', 'car') AS is_unit) kind
    )
  ) ORDER BY number)
  FROM jsonb_array_elements(orders.items) WITH ORDINALITY AS listed(item, number)
  LEFT JOIN fares ON fares.id = split_part(item #>> '{offer,en,id}', '_', 1)
);--> statement-breakpoint

-- Stock was what is left. It becomes places less sales, with the same left on every day.
INSERT INTO sales (order_id, fare_id, day, units)
SELECT orders.id, fares.id, first_day + night, sum(jsonb_array_length(item -> 'lines'))
FROM orders
CROSS JOIN jsonb_array_elements(orders.items) AS item
JOIN fares ON fares.id = split_part(item #>> '{offer,en,id}', '_', 1)
CROSS JOIN LATERAL (SELECT left(item #>> '{offer,en,start}', 10)::date AS first_day) period
CROSS JOIN generate_series(0, CASE WHEN item #>> '{offer,en,kind}' IN ('hotel', 'car')
  THEN greatest(0, split_part(item #>> '{offer,en,id}', '_', 3)::date - first_day - 1) ELSE 0 END) AS night
WHERE status IN ('held', 'confirmed') AND NOT item ? 'isKept' AND fares.category IS DISTINCT FROM 'extra'
GROUP BY 1, 2, 3;--> statement-breakpoint
INSERT INTO stock (fare_id, day, available)
SELECT DISTINCT fare_id, day, fares.units FROM sales JOIN fares ON fares.id = fare_id
ON CONFLICT DO NOTHING;--> statement-breakpoint
UPDATE stock SET
  units = nullif(
    available + (SELECT coalesce(sum(sales.units), 0) FROM sales WHERE sales.fare_id = stock.fare_id AND sales.day = stock.day),
    fares.units
  ),
  -- Only the audit log tells a day that was closed from one that sold out.
  is_closed = available = 0 AND coalesce((
    SELECT details ->> 'to' = '0' FROM audit_log
    WHERE subject = fares.product_id AND action = 'product.stock' AND details ->> 'day' = stock.day::text
      AND (fares.name IS NULL OR details -> 'seat' = fares.name)
    ORDER BY id DESC LIMIT 1
  ), false)
FROM fares WHERE fares.id = fare_id;--> statement-breakpoint
DELETE FROM stock WHERE units IS NULL AND NOT is_closed;--> statement-breakpoint

-- Each chain of changes gets one ledger.
WITH RECURSIVE chain AS (
  SELECT id, id AS account_id, 0 AS revision FROM orders
  WHERE NOT EXISTS (SELECT FROM orders old WHERE old.id = (orders.replaces ->> 'orderId')::uuid)
  UNION ALL
  SELECT orders.id, chain.account_id, chain.revision + 1 FROM orders JOIN chain ON chain.id = (orders.replaces ->> 'orderId')::uuid
)
UPDATE orders SET account_id = chain.account_id, revision = chain.revision, was_paid = paid AND replaced_by IS NOT NULL
FROM chain WHERE chain.id = orders.id;--> statement-breakpoint
ALTER TABLE "orders" ALTER COLUMN "account_id" SET NOT NULL;--> statement-breakpoint
WITH sold AS (
  SELECT account_id, revision, confirmed_at, paid, coalesce(cancellation_fee, 0) AS fee,
    status = 'canceled' AND replaced_by IS NULL AS is_canceled,
    (
      SELECT coalesce(sum((item #>> '{offer,en,price,amount}')::bigint * jsonb_array_length(item -> 'lines')), 0)
      FROM jsonb_array_elements(items) AS item WHERE is_sample OR item #>> '{offer,en,source}' <> 'sample'
    ) AS charge,
    -- Taking the mark back from a canceled order meant that its money had gone back.
    NOT paid AND EXISTS (
      SELECT FROM audit_log canceled JOIN audit_log unmarked USING (subject)
      WHERE subject = orders.id::text AND canceled.action = 'order.cancel'
        AND unmarked.action = 'order.mark_paid' AND unmarked.id > canceled.id
    ) AS is_refunded
  FROM orders WHERE confirmed_at IS NOT NULL
), owing AS (
  SELECT *, charge - coalesce(lag(charge) OVER chain, 0) AS difference, sum(fee) OVER chain AS fees,
    CASE WHEN paid OR is_refunded THEN charge + sum(fee) OVER chain - fee ELSE 0 END AS covered
  FROM sold WINDOW chain AS (PARTITION BY account_id ORDER BY revision)
), paying AS (
  SELECT *, max(covered) OVER (PARTITION BY account_id ORDER BY revision) AS paid_so_far FROM owing
), steps AS (
  SELECT *, paid_so_far - coalesce(lag(paid_so_far) OVER (PARTITION BY account_id ORDER BY revision), 0) AS payment FROM paying
)
INSERT INTO ledger (account_id, at, kind, amount, method)
SELECT account_id, confirmed_at, entry.kind, entry.amount, entry.method
FROM steps, LATERAL (VALUES
  (1, 'charge', difference, NULL),
  (2, 'payment', payment, 'desk'),
  (3, 'charge', CASE WHEN is_canceled THEN -charge ELSE 0 END, NULL),
  (4, 'fee', fee, NULL),
  (5, 'refund', CASE WHEN is_refunded THEN greatest(0, paid_so_far - fees) ELSE 0 END, 'desk')
) AS entry(step, kind, amount, method)
WHERE entry.amount <> 0
ORDER BY account_id, revision, step;--> statement-breakpoint

ALTER TABLE "stock" DROP COLUMN "available";--> statement-breakpoint
ALTER TABLE "orders" DROP COLUMN "paid";--> statement-breakpoint
ALTER TABLE "stock" ADD CONSTRAINT "stock_not_negative" CHECK (units >= 0);
CREATE TABLE "datasets" (
	"name" text PRIMARY KEY NOT NULL,
	"version" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "fares" (
	"id" text PRIMARY KEY NOT NULL,
	"product_id" text NOT NULL,
	"on_sale" boolean NOT NULL,
	"seat" text NOT NULL,
	"name" jsonb,
	"price" bigint NOT NULL,
	"currency" text NOT NULL,
	"units" integer NOT NULL,
	"capacity" smallint,
	CONSTRAINT "fares_not_negative" CHECK (price >= 0 and units >= 0)
);
--> statement-breakpoint
CREATE TABLE "products" (
	"id" text PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"source" text NOT NULL,
	"on_sale" boolean NOT NULL,
	"code" text NOT NULL,
	"title" jsonb NOT NULL,
	"details" jsonb NOT NULL,
	"rating" real,
	"city_id" text,
	"to_city_id" text,
	"stop_id" text,
	"to_stop_id" text,
	"areas" text[] NOT NULL,
	"terms" text[] NOT NULL,
	"first_day" date NOT NULL,
	"last_day" date NOT NULL,
	"weekdays" smallint NOT NULL,
	"every_weeks" smallint NOT NULL,
	"start_minute" smallint NOT NULL,
	"minutes" integer NOT NULL,
	"zone" text NOT NULL,
	"end_zone" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "stock" (
	"fare_id" text NOT NULL,
	"day" date NOT NULL,
	"available" integer NOT NULL,
	CONSTRAINT "stock_fare_id_day_pk" PRIMARY KEY("fare_id","day"),
	CONSTRAINT "stock_not_negative" CHECK (available >= 0)
);
--> statement-breakpoint
ALTER TABLE "fares" ADD CONSTRAINT "fares_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock" ADD CONSTRAINT "stock_fare_id_fares_id_fk" FOREIGN KEY ("fare_id") REFERENCES "public"."fares"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "fares_product_id_index" ON "fares" USING btree ("product_id");--> statement-breakpoint
CREATE INDEX "products_route_index" ON "products" USING btree ("kind","source","to_city_id","city_id","first_day","last_day");--> statement-breakpoint
CREATE INDEX "products_code_index" ON "products" USING btree ("code");--> statement-breakpoint
CREATE INDEX "products_areas_index" ON "products" USING gin ("areas") WITH (fastupdate=off) WHERE to_city_id is null;--> statement-breakpoint
CREATE INDEX "products_terms_index" ON "products" USING gin ("terms") WITH (fastupdate=off) WHERE to_city_id is null;
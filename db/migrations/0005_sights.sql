CREATE TABLE "sights" (
	"id" text PRIMARY KEY NOT NULL,
	"source" text NOT NULL,
	"city_id" text NOT NULL,
	"name" jsonb NOT NULL,
	"price" bigint NOT NULL,
	"currency" text NOT NULL,
	"visit_minutes" integer NOT NULL,
	"longest_visit_minutes" integer NOT NULL,
	"address" jsonb,
	"rating" real,
	"opens_minute" smallint,
	"closes_minute" smallint,
	"latitude" double precision,
	"longitude" double precision,
	"indoor" boolean
);
--> statement-breakpoint
CREATE INDEX "sights_city_id_index" ON "sights" USING btree ("city_id");
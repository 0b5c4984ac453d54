CREATE TABLE "canceled_departures" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"product_id" text NOT NULL,
	"day" date NOT NULL,
	"reason" text NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "canceled_places" (
	"departure_id" uuid NOT NULL,
	"order_id" uuid NOT NULL,
	"places" integer NOT NULL,
	"was_held" boolean NOT NULL,
	"mail_id" uuid,
	"in_thread" boolean NOT NULL,
	CONSTRAINT "canceled_places_departure_id_order_id_pk" PRIMARY KEY("departure_id","order_id")
);
--> statement-breakpoint
CREATE TABLE "enquiries" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"thread_id" uuid NOT NULL,
	"wanted" text NOT NULL,
	"contact" json NOT NULL,
	"locale" text NOT NULL,
	"time_zone" text NOT NULL,
	"waiting_since" timestamp with time zone,
	"replied_at" timestamp with time zone,
	"unseen_from" bigint,
	"closed_after" bigint,
	"created_at" timestamp with time zone NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	CONSTRAINT "enquiries_threadId_unique" UNIQUE("thread_id")
);
--> statement-breakpoint
CREATE TABLE "answers" (
	"id" text PRIMARY KEY NOT NULL,
	"question" text NOT NULL,
	"answer" text NOT NULL,
	"gap_key" text,
	"saved_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "outbox" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "outbox_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"user_id" text,
	"to" text NOT NULL,
	"subject" text NOT NULL,
	"text" text NOT NULL,
	"is_private" boolean NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"tries" integer DEFAULT 0 NOT NULL,
	"next_try_at" timestamp with time zone NOT NULL,
	"lease_until" timestamp with time zone,
	"gives_up_at" timestamp with time zone NOT NULL,
	"failure" text
);
--> statement-breakpoint
CREATE TABLE "photos" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"owner" text,
	"position" smallint DEFAULT 0 NOT NULL,
	"width" smallint NOT NULL,
	"height" smallint NOT NULL,
	"large" "bytea" NOT NULL,
	"small" "bytea" NOT NULL,
	"preview" "bytea" NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sites" (
	"origin" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "opened_by" text;--> statement-breakpoint
ALTER TABLE "threads" ADD COLUMN "with_staff" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "traces" ADD COLUMN "gap" text;--> statement-breakpoint
ALTER TABLE "traces" ADD COLUMN "gap_key" text;--> statement-breakpoint
ALTER TABLE "traces" ADD COLUMN "reply" text;--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "withdrawn" text;--> statement-breakpoint
ALTER TABLE "stock" ADD COLUMN "prices" jsonb;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "note" text;--> statement-breakpoint
ALTER TABLE "shop" ADD COLUMN "about" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "shop" ADD COLUMN "phone" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "shop" ADD COLUMN "email" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "shop" ADD COLUMN "wechat" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "shop" ADD COLUMN "address" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "shop" ADD COLUMN "colour" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "shop" ADD COLUMN "hours" jsonb DEFAULT '{"zone":"Asia/Shanghai","spans":[]}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "canceled_departures" ADD CONSTRAINT "canceled_departures_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "canceled_places" ADD CONSTRAINT "canceled_places_departure_id_canceled_departures_id_fk" FOREIGN KEY ("departure_id") REFERENCES "public"."canceled_departures"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "canceled_places" ADD CONSTRAINT "canceled_places_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "enquiries" ADD CONSTRAINT "enquiries_thread_id_threads_id_fk" FOREIGN KEY ("thread_id") REFERENCES "public"."threads"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "canceled_departures_day_index" ON "canceled_departures" USING btree ("day");--> statement-breakpoint
CREATE INDEX "canceled_places_order_id_index" ON "canceled_places" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "outbox_to_position_index" ON "outbox" USING btree ("to","position");--> statement-breakpoint
CREATE INDEX "outbox_user_id_index" ON "outbox" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "photos_owner_position_index" ON "photos" USING btree ("owner","position");--> statement-breakpoint
CREATE INDEX "fares_pool_id_index" ON "fares" USING btree ("pool_id") WHERE pool_id is not null;--> statement-breakpoint
CREATE INDEX "products_retired_index" ON "products" USING btree ("kind","code") WHERE withdrawn = 'retired';--> statement-breakpoint
CREATE INDEX "stock_priced_index" ON "stock" USING btree ("fare_id","day") WHERE prices is not null;--> statement-breakpoint
ALTER TABLE "watches" DROP COLUMN "mail";
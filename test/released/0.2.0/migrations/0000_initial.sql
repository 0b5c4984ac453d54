CREATE EXTENSION IF NOT EXISTS vector;--> statement-breakpoint
CREATE TABLE "a2a_events" (
	"position" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "a2a_events_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"task_id" uuid NOT NULL,
	"message_key" text,
	"event" json NOT NULL,
	CONSTRAINT "a2a_events_messageKey_unique" UNIQUE("message_key")
);
--> statement-breakpoint
CREATE TABLE "a2a_tasks" (
	"id" uuid PRIMARY KEY NOT NULL,
	"agent" text NOT NULL,
	"user_id" text NOT NULL,
	"keyless" boolean NOT NULL,
	"context_id" text NOT NULL,
	"thread_id" uuid NOT NULL,
	"state" text NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	"alive_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "audit_log" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "audit_log_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"at" timestamp with time zone NOT NULL,
	"user_id" text NOT NULL,
	"door" text NOT NULL,
	"action" text NOT NULL,
	"subject" text NOT NULL,
	"details" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "accounts" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"account_id" text NOT NULL,
	"provider_id" text NOT NULL,
	"access_token" text,
	"refresh_token" text,
	"id_token" text,
	"access_token_expires_at" timestamp with time zone,
	"refresh_token_expires_at" timestamp with time zone,
	"scope" text,
	"password" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "auth_attempts" (
	"key" text PRIMARY KEY NOT NULL,
	"account" text,
	"count" integer NOT NULL,
	"ends_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"token" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"ip_address" text,
	"user_agent" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "sessions_token_unique" UNIQUE("token")
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"email" text NOT NULL,
	"email_verified" boolean DEFAULT false NOT NULL,
	"image" text,
	"is_anonymous" boolean DEFAULT false NOT NULL,
	"role" text DEFAULT 'traveller' NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "users_email_unique" UNIQUE("email")
);
--> statement-breakpoint
CREATE TABLE "verifications" (
	"id" text PRIMARY KEY NOT NULL,
	"identifier" text NOT NULL,
	"value" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "messages" (
	"position" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "messages_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"thread_id" uuid NOT NULL,
	"id" text NOT NULL,
	"role" text NOT NULL,
	"text" text NOT NULL,
	"parts" json NOT NULL,
	"metadata" json,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "threads" (
	"id" uuid PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"title" text NOT NULL,
	"task" json,
	"message_id" text,
	"lease" uuid,
	"lease_until" timestamp with time zone,
	"turn" json,
	"progress" json,
	"stop" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "traces" (
	"id" text PRIMARY KEY NOT NULL,
	"thread_id" uuid NOT NULL,
	"started_at" timestamp with time zone NOT NULL,
	"spans" json NOT NULL,
	"question" text DEFAULT '' NOT NULL,
	"route" text,
	"milliseconds" real DEFAULT 0 NOT NULL,
	"tokens" integer DEFAULT 0 NOT NULL,
	"failure" text,
	"found_nothing" boolean DEFAULT false NOT NULL,
	"exact_hit" boolean,
	"semantic_hit" boolean
);
--> statement-breakpoint
CREATE TABLE "forecasts" (
	"place_id" text NOT NULL,
	"source" text NOT NULL,
	"days" jsonb NOT NULL,
	"as_of" timestamp with time zone NOT NULL,
	"asked_at" timestamp with time zone NOT NULL,
	CONSTRAINT "forecasts_place_id_source_pk" PRIMARY KEY("place_id","source")
);
--> statement-breakpoint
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
	"imported_units" integer,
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
	"terms" integer[] NOT NULL,
	"wording" text,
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
CREATE TABLE "itineraries" (
	"user_id" text NOT NULL,
	"id" text NOT NULL,
	"trip" json NOT NULL,
	"sources" text[] NOT NULL,
	"as_of" timestamp with time zone NOT NULL,
	"share_token" text,
	"saved_at" timestamp with time zone NOT NULL,
	CONSTRAINT "itineraries_user_id_id_pk" PRIMARY KEY("user_id","id"),
	CONSTRAINT "itineraries_shareToken_unique" UNIQUE("share_token")
);
--> statement-breakpoint
CREATE TABLE "api_keys" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" text NOT NULL,
	"name" text NOT NULL,
	"hash" text NOT NULL,
	"prefix" text NOT NULL,
	"may_hold" boolean NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"last_used_at" timestamp with time zone,
	CONSTRAINT "api_keys_hash_unique" UNIQUE("hash")
);
--> statement-breakpoint
CREATE TABLE "documents" (
	"id" text PRIMARY KEY NOT NULL,
	"source" text NOT NULL,
	"locale" text,
	"file_name" text NOT NULL,
	"title" text NOT NULL,
	"saved_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "passages" (
	"id" text PRIMARY KEY NOT NULL,
	"document_id" text NOT NULL,
	"position" integer NOT NULL,
	"section" text,
	"page" integer,
	"text" text NOT NULL,
	"terms" text[] NOT NULL,
	"wording" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "cached_plans" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "cached_plans_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"user_id" text NOT NULL,
	"signature" text NOT NULL,
	"entry" json NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"embedding_model" text,
	"embedding" vector
);
--> statement-breakpoint
CREATE TABLE "history" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "history_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"thread_id" uuid NOT NULL,
	"text" text NOT NULL,
	"skill" text NOT NULL,
	"args" json NOT NULL,
	"summary" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"embedding_model" text,
	"embedding" vector
);
--> statement-breakpoint
CREATE TABLE "profiles" (
	"user_id" text PRIMARY KEY NOT NULL,
	"preferences" json NOT NULL,
	"remembers" boolean DEFAULT true NOT NULL
);
--> statement-breakpoint
CREATE TABLE "orders" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "orders_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"reference" text NOT NULL,
	"user_id" text NOT NULL,
	"status" text NOT NULL,
	"locale" text NOT NULL,
	"items" jsonb NOT NULL,
	"total" bigint NOT NULL,
	"currency" text NOT NULL,
	"is_sample" boolean NOT NULL,
	"travellers" jsonb NOT NULL,
	"phone" text,
	"email" text,
	"paid" boolean DEFAULT false NOT NULL,
	"replaces" jsonb,
	"replaced_by" uuid,
	"cancellation_fee" bigint,
	"supplier" jsonb,
	"idempotency_key" text,
	"address_digest" text,
	"created_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"confirmed_at" timestamp with time zone,
	CONSTRAINT "orders_reference_unique" UNIQUE("reference")
);
--> statement-breakpoint
CREATE TABLE "travellers" (
	"id" uuid PRIMARY KEY NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "travellers_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"user_id" text NOT NULL,
	"name" text NOT NULL,
	"document" jsonb
);
--> statement-breakpoint
CREATE TABLE "meanings" (
	"corpus" text NOT NULL,
	"wording" text NOT NULL,
	"embedding_model" text,
	"embedding" vector,
	CONSTRAINT "meanings_corpus_wording_pk" PRIMARY KEY("corpus","wording")
);
--> statement-breakpoint
CREATE TABLE "shop" (
	"id" smallint PRIMARY KEY DEFAULT 1 NOT NULL,
	"name" text NOT NULL,
	"payment_instructions" text NOT NULL,
	"show_sample" boolean NOT NULL,
	CONSTRAINT "shop_is_one" CHECK (id = 1)
);
--> statement-breakpoint
CREATE TABLE "sights" (
	"id" text PRIMARY KEY NOT NULL,
	"source" text NOT NULL,
	"on_sale" boolean DEFAULT true NOT NULL,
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
	"closed_on" jsonb,
	"latitude" double precision,
	"longitude" double precision,
	"indoor" boolean,
	"tags" jsonb
);
--> statement-breakpoint
CREATE TABLE "token_usage" (
	"day" date PRIMARY KEY NOT NULL,
	"tokens" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "a2a_events" ADD CONSTRAINT "a2a_events_task_id_a2a_tasks_id_fk" FOREIGN KEY ("task_id") REFERENCES "public"."a2a_tasks"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "a2a_tasks" ADD CONSTRAINT "a2a_tasks_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_thread_id_threads_id_fk" FOREIGN KEY ("thread_id") REFERENCES "public"."threads"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "threads" ADD CONSTRAINT "threads_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "traces" ADD CONSTRAINT "traces_thread_id_threads_id_fk" FOREIGN KEY ("thread_id") REFERENCES "public"."threads"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fares" ADD CONSTRAINT "fares_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock" ADD CONSTRAINT "stock_fare_id_fares_id_fk" FOREIGN KEY ("fare_id") REFERENCES "public"."fares"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "itineraries" ADD CONSTRAINT "itineraries_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "api_keys" ADD CONSTRAINT "api_keys_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "passages" ADD CONSTRAINT "passages_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cached_plans" ADD CONSTRAINT "cached_plans_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "history" ADD CONSTRAINT "history_thread_id_threads_id_fk" FOREIGN KEY ("thread_id") REFERENCES "public"."threads"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "profiles" ADD CONSTRAINT "profiles_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE restrict ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "travellers" ADD CONSTRAINT "travellers_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "a2a_events_task_id_position_index" ON "a2a_events" USING btree ("task_id","position");--> statement-breakpoint
CREATE INDEX "a2a_tasks_user_id_updated_at_index" ON "a2a_tasks" USING btree ("user_id","updated_at");--> statement-breakpoint
CREATE INDEX "a2a_tasks_context_id_index" ON "a2a_tasks" USING btree ("context_id");--> statement-breakpoint
CREATE INDEX "a2a_tasks_updated_at_index" ON "a2a_tasks" USING btree ("updated_at");--> statement-breakpoint
CREATE INDEX "audit_log_subject_index" ON "audit_log" USING btree ("subject");--> statement-breakpoint
CREATE INDEX "accounts_user_id_index" ON "accounts" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "sessions_user_id_index" ON "sessions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "verifications_identifier_index" ON "verifications" USING btree ("identifier");--> statement-breakpoint
CREATE INDEX "messages_thread_id_position_index" ON "messages" USING btree ("thread_id","position");--> statement-breakpoint
CREATE INDEX "threads_user_id_updated_at_index" ON "threads" USING btree ("user_id","updated_at");--> statement-breakpoint
CREATE INDEX "traces_thread_id_index" ON "traces" USING btree ("thread_id");--> statement-breakpoint
CREATE INDEX "traces_started_at_index" ON "traces" USING btree ("started_at");--> statement-breakpoint
CREATE INDEX "fares_product_id_on_sale_currency_price_index" ON "fares" USING btree ("product_id","on_sale","currency","price");--> statement-breakpoint
CREATE INDEX "fares_currency_price_index" ON "fares" USING btree ("currency","price");--> statement-breakpoint
CREATE INDEX "products_route_index" ON "products" USING btree ("kind","source","to_city_id","city_id","first_day","last_day");--> statement-breakpoint
CREATE INDEX "products_code_index" ON "products" USING btree ("code");--> statement-breakpoint
CREATE INDEX "products_days_index" ON "products" USING btree (((start_minute + minutes) / 1440 + 1));--> statement-breakpoint
CREATE INDEX "products_wording_index" ON "products" USING btree ("wording") WHERE wording is not null;--> statement-breakpoint
CREATE INDEX "products_areas_terms_index" ON "products" USING gin ("areas","terms") WITH (fastupdate=off) WHERE to_city_id is null;--> statement-breakpoint
CREATE INDEX "api_keys_user_id_index" ON "api_keys" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "passages_document_id_position_index" ON "passages" USING btree ("document_id","position");--> statement-breakpoint
CREATE INDEX "passages_wording_index" ON "passages" USING btree ("wording");--> statement-breakpoint
CREATE INDEX "passages_terms_index" ON "passages" USING gin ("terms");--> statement-breakpoint
CREATE INDEX "cached_plans_user_id_signature_index" ON "cached_plans" USING btree ("user_id","signature");--> statement-breakpoint
CREATE INDEX "cached_plans_expires_at_index" ON "cached_plans" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "history_thread_id_index" ON "history" USING btree ("thread_id");--> statement-breakpoint
CREATE INDEX "orders_user_id_position_index" ON "orders" USING btree ("user_id","position");--> statement-breakpoint
CREATE INDEX "orders_position_index" ON "orders" USING btree ("position");--> statement-breakpoint
CREATE UNIQUE INDEX "orders_user_id_idempotency_key_index" ON "orders" USING btree ("user_id","idempotency_key");--> statement-breakpoint
CREATE INDEX "orders_expires_at_index" ON "orders" USING btree ("expires_at") WHERE status = 'held';--> statement-breakpoint
CREATE INDEX "orders_address_digest_index" ON "orders" USING btree ("address_digest") WHERE address_digest is not null;--> statement-breakpoint
CREATE INDEX "travellers_user_id_position_index" ON "travellers" USING btree ("user_id","position");--> statement-breakpoint
CREATE INDEX "sights_city_id_index" ON "sights" USING btree ("city_id");
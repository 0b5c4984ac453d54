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
ALTER TABLE "users" ADD COLUMN "role" text DEFAULT 'traveller' NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE restrict ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "travellers" ADD CONSTRAINT "travellers_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "orders_user_id_position_index" ON "orders" USING btree ("user_id","position");--> statement-breakpoint
CREATE INDEX "orders_position_index" ON "orders" USING btree ("position");--> statement-breakpoint
CREATE UNIQUE INDEX "orders_user_id_idempotency_key_index" ON "orders" USING btree ("user_id","idempotency_key");--> statement-breakpoint
CREATE INDEX "orders_expires_at_index" ON "orders" USING btree ("expires_at") WHERE status = 'held';--> statement-breakpoint
CREATE INDEX "orders_address_digest_index" ON "orders" USING btree ("address_digest") WHERE address_digest is not null;--> statement-breakpoint
CREATE INDEX "travellers_user_id_position_index" ON "travellers" USING btree ("user_id","position");
CREATE TABLE "watches" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" text NOT NULL,
	"thread_id" uuid,
	"kind" text NOT NULL,
	"until" text NOT NULL,
	"subject_key" text NOT NULL,
	"search_key" text NOT NULL,
	"wish" json NOT NULL,
	"last_day" date NOT NULL,
	"address_digest" text,
	"created_at" timestamp with time zone NOT NULL,
	"checked_at" timestamp with time zone NOT NULL,
	"told_at" timestamp with time zone,
	"mail" json,
	"is_sample" boolean NOT NULL
);
--> statement-breakpoint
ALTER TABLE "threads" ADD COLUMN "news_id" text;--> statement-breakpoint
ALTER TABLE "watches" ADD CONSTRAINT "watches_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "watches" ADD CONSTRAINT "watches_thread_id_threads_id_fk" FOREIGN KEY ("thread_id") REFERENCES "public"."threads"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "watches_user_id_index" ON "watches" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "watches_thread_id_index" ON "watches" USING btree ("thread_id");--> statement-breakpoint
CREATE INDEX "watches_search_key_index" ON "watches" USING btree ("search_key");--> statement-breakpoint
-- Accounts from before addresses were verified need no verifying.
UPDATE "users" SET "email_verified" = true WHERE NOT "is_anonymous" AND "email" NOT LIKE '%.invalid';

ALTER TABLE "traces" ADD COLUMN "question" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "traces" ADD COLUMN "route" text;--> statement-breakpoint
ALTER TABLE "traces" ADD COLUMN "milliseconds" real DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "traces" ADD COLUMN "tokens" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "traces" ADD COLUMN "failure" text;--> statement-breakpoint
ALTER TABLE "traces" ADD COLUMN "found_nothing" boolean DEFAULT false NOT NULL;
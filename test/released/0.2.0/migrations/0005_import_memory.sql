CREATE TABLE "import_aliases" (
	"kind" text NOT NULL,
	"alias" text NOT NULL,
	"key" text NOT NULL,
	"code" text NOT NULL,
	CONSTRAINT "import_aliases_kind_alias_pk" PRIMARY KEY("kind","alias")
);
--> statement-breakpoint
CREATE TABLE "import_mappings" (
	"kind" text NOT NULL,
	"headers" text NOT NULL,
	"mapping" jsonb NOT NULL,
	CONSTRAINT "import_mappings_kind_headers_pk" PRIMARY KEY("kind","headers")
);

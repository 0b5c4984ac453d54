import { Command, Option } from "commander";
import { description, version } from "../package.json";
import { loadEnvFile } from "./env-file";

// Each command's code is loaded when it runs, so that none waits for another's.
export const program = new Command("smartvoyage")
  .description(description)
  .version(version)
  .hook("preAction", loadEnvFile);

program
  .command("serve", { isDefault: true })
  .description("run the app")
  .addOption(new Option("--dev", "reload pages as they are edited").hideHelp())
  .allowExcessArguments()
  .action(async (options, { args: [word] }) => {
    // As the default command, this one gets every misspelt command too.
    if (word) program.error(`error: unknown command '${word}'; see smartvoyage --help`);
    await (await import("./serve")).serveCommand(options);
  });

program
  .command("ask")
  .description("answer one message in the terminal")
  .argument("<text...>", "the message, in Chinese or English")
  .option("--json", "print the whole answer as JSON")
  .action(async (words, options) => (await import("./ask")).askCommand(words, options));

program
  .command("plan")
  .description("read conversations as JSON Lines, and print the plan for each; calls no tool and stores nothing")
  .action(async () => (await import("./plan")).planCommand());

program
  .command("doctor")
  .description("test the settings, the database, the model and the providers, and say what to fix")
  .action(async () => (await import("./doctor")).doctorCommand());

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];
const KINDS = "train, flight, concert, hotel, car, tour, insurance or sight";

program
  .command("import")
  .description("load inventory from a spreadsheet, also while the app runs")
  .argument("<kind>", KINDS)
  .argument("<file>", "a CSV or XLSX file")
  .option("--set <field=value>", "the value for rows that have none, such as city=北京", repeated)
  .option("--map <column=field>", "read a column as a field, such as H=price; H= leaves it out", repeated)
  .option("--forget-mapping", "do not use the mapping that is remembered for these headers")
  .option("--same <name>", "when asked: this is the product on sale, under a new name", repeated)
  .option("--different <name>", "when asked: this is another product", repeated)
  .option("--sheet <name>", "the sheet to read, when several fit")
  .option("--skip-invalid", "load the good rows even when some are bad")
  .option("--dry-run", "check the file, and save nothing")
  .action(async (kind, file, options) => (await import("./import")).importCommand(kind, file, options));

program
  .command("template")
  .description("print a CSV file to fill in and import")
  .argument("<kind>", KINDS)
  .addOption(new Option("--locale <language>", "the language of its headers").choices(["zh", "en"]))
  .action(async (kind, options) => (await import("./import")).templateCommand(kind, options));

program
  .command("export")
  .description("print orders as CSV, newest first, also while the app runs")
  .addOption(new Option("--status <status>").choices(["held", "requested", "confirmed", "canceled", "expired"]))
  .addOption(new Option("--payment <state>").choices(["paid", "unpaid", "due", "refund_owed"]))
  .addOption(new Option("--source <source>").choices(["real", "sample"]))
  .option("--from <day>", "made on or after this day, as YYYY-MM-DD")
  .option("--to <day>", "made on or before this day")
  .option("--product <text>", "part of a product's code or title")
  .option("--travel-from <day>", "with an item that starts on or after this day")
  .option("--travel-to <day>", "with an item that starts on or before this day")
  .option("--search <text>", "part of a reference, a traveller's name, a phone number or an email address")
  .option("--documents", "give document numbers in clear, which the audit log records")
  .addOption(new Option("--locale <language>", "the language of the file").choices(["zh", "en"]))
  .action(async (options) => (await import("./export")).exportCommand(options));

program
  .command("backup")
  .description("save the whole database to a file, also while the app runs")
  .argument("<file>")
  .action(async (file) => (await import("./backup")).backupCommand(file));

program
  .command("restore")
  .description("load a backup into an empty database, embedded or Postgres")
  .argument("<file>")
  .action(async (file) => (await import("./backup")).restoreCommand(file));

program
  .command("rotate-secret")
  .description("move the data from OLD_APP_SECRET to APP_SECRET, or to a newly generated secret; signs everyone out")
  .option("--lost", "go on with the present secret though the old one is lost, and its document numbers with it")
  .action(async (options) => (await import("./rotate-secret")).rotateSecretCommand(options));

program
  .command("operator")
  .description("make an operator, or give one a new password, also while the app runs")
  .argument("<email>")
  .option("--traveller", "make the account a traveller's instead: to reset their password, or to take the role away")
  .option("--password-stdin", "read the password from standard input, and do not print a new one")
  .action(async (email, options) => (await import("./operator")).operatorCommand(email, options));

program
  .command("mcp")
  .description("serve the tools over standard input and output, for a desktop MCP client")
  .action(async () => (await import("./mcp")).mcpCommand());

program
  .command("agent")
  .description("serve one specialist alone over A2A; needs DATABASE_URL")
  .argument("<name>", "such as weather, ticket, trip or hotel")
  .action(async (name) => (await import("./agent")).agentCommand(name));

program
  .command("worker")
  .description("run the tasks that apps with QUEUE=1 put in Redis; needs DATABASE_URL and REDIS_URL")
  .argument("[agent...]", "such as weather or ticket; by default all")
  .action(async (agents) => (await import("./worker")).workerCommand(agents));

const key = program.command("key").description("manage the API keys of MCP and A2A callers");
const USER = ["--user <email>", "the account that owns the key; by default it is the operator's own"] as const;

key
  .command("create")
  .description("make a key and print it")
  .argument("<name>", "what it is for")
  .option("--hold", "let it hold offers as well as search")
  .option(...USER)
  .action(async (name, { hold = false, user }) =>
    (await import("./key")).keyCommand({ action: "create", name, mayHold: hold, user }),
  );

key
  .command("list")
  .description("list keys, with their ids")
  .option(...USER)
  .action(async ({ user }) => (await import("./key")).keyCommand({ action: "list", user }));

key
  .command("revoke")
  .description("end a key at once")
  .argument("<id>")
  .option(...USER)
  .action(async (id, { user }) => (await import("./key")).keyCommand({ action: "revoke", id, user }));

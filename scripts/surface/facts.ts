// The public surface as a list of lines, each of which a caller may rely on.
import type { Command } from "commander";
import { z } from "zod";
import { registry } from "@/agents";
import { program } from "@/cli/program";
import { Settings } from "@/lib/platform/config";
import { CARDS, OUTPUT_SCHEMAS } from "@/lib/protocols/mcp/resources";
import { COMPONENTS, type JsonSchema, toJsonSchema } from "./json-schema";
import { Failure } from "./openapi";
import { PROTOCOL_ROUTES, ROUTES } from "./routes";

function factsOf(at: string, schema: JsonSchema, io: "input" | "output"): string[] {
  const { $ref, type, properties = {}, required = [], items, default: byDefault } = schema;
  const values = schema.enum ?? (schema.const === undefined ? [] : [schema.const]);
  const within = (path: string, inner: unknown): string[] =>
    typeof inner === "object" && inner ? factsOf(path, inner as JsonSchema, io) : [];
  return [
    ...($ref || type ? [`${at}: ${$ref?.split("/").at(-1) ?? type}`] : []),
    ...values.map((value) => `${at} may be ${value}`),
    ...(byDefault === undefined ? [] : [`${at} is ${JSON.stringify(byDefault)} by default`]),
    // Making an input optional is no break, and neither is always giving an output.
    ...(io === "output" ? required.map((name) => `${at}.${name} is always there`) : []),
    ...(io === "input" && schema.properties
      ? Object.keys(properties)
          .filter((name) => !required.includes(name))
          .map((name) => `${at}.${name} may be left out`)
      : []),
    ...Object.entries(properties).flatMap(([name, field]) => within(`${at}.${name}`, field)),
    ...within(`${at}[]`, items),
    ...(schema.anyOf ?? schema.oneOf ?? []).flatMap((option) => within(at, option)),
  ];
}

function shape(at: string, schema: z.ZodType | string | undefined, io: "input" | "output"): string[] {
  if (typeof schema !== "object") return schema ? [`${at}: ${schema}`] : [];
  const json = toJsonSchema(schema, io);
  const needs = io === "input" ? [`${at} needs no more than: ${json.required?.join(", ") || "nothing"}`] : [];
  return [...needs, ...factsOf(at, json, io)];
}

export function commandsOf(parent: Command = program, prefix = ""): { usage: string; command: Command }[] {
  return parent.commands.flatMap((command) => {
    const args = command.registeredArguments.map((arg) =>
      arg.required ? arg.name().toUpperCase() : `[${arg.name().toUpperCase()}]`,
    );
    const name = `${prefix}${command.name()}`;
    return command.commands.length > 0
      ? commandsOf(command, `${name} `)
      : { usage: [name, ...args].join(" "), command };
  });
}

export function surfaceFacts(): string[] {
  const facts = [
    ...Object.entries(ROUTES).flatMap(([name, { body, query, gives, isKeyed }]) => [
      name,
      ...(isKeyed ? [`${name} honours Idempotency-Key`] : []),
      ...shape(`${name} body`, body, "input"),
      ...shape(`${name} query`, query, "input"),
      ...shape(`${name} reply`, gives, "output"),
    ]),
    ...Object.keys(PROTOCOL_ROUTES),
    ...shape("failure", Failure, "output"),
    ...Object.entries(COMPONENTS).flatMap(([name, schema]) => factsOf(name, schema, "output")),
    ...registry.tools.flatMap(({ name, input, output }) => [
      ...shape(`tool ${name} input`, input, "input"),
      ...shape(`tool ${name} output`, output, "output"),
    ]),
    ...[CARDS.uri, OUTPUT_SCHEMAS.uriTemplate].map((uri) => `resource ${uri}`),
    ...registry.skills.flatMap(({ id, args }) => {
      const fields = Object.entries(args).map(([name, { schema, required }]) => [
        name,
        required ? schema : schema.optional(),
      ]);
      return [
        `skill ${id} is of ${registry.agentOf(id).id}`,
        ...shape(`skill ${id}`, z.object(Object.fromEntries(fields)), "input"),
      ];
    }),
    ...commandsOf().flatMap(({ usage, command }) => [
      `command ${usage}`,
      ...command.options
        .filter(({ hidden }) => !hidden)
        .flatMap(({ flags, argChoices = [""] }) =>
          argChoices.map((choice) => `command ${usage} ${flags} ${choice}`.trim()),
        ),
    ]),
    ...shape("settings", Settings, "input"),
  ];
  return [...new Set(facts)];
}

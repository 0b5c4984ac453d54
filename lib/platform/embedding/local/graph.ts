import protobuf from "protobufjs";
import type { Tensor } from "./weights";

/** The fields of the ONNX format that are used here, under their numbers in onnx.proto. */
const ONNX = `
  syntax = "proto2";
  message Model { optional int64 irVersion = 1; optional Graph graph = 7; repeated Opset opsets = 8; }
  message Opset { optional int64 version = 2; }
  message Graph {
    repeated Node nodes = 1; optional string name = 2; repeated Tensor constants = 5;
    repeated Value inputs = 11; repeated Value outputs = 12;
  }
  message Node {
    repeated string inputs = 1; repeated string outputs = 2; optional string op = 4; repeated Attribute attributes = 5;
  }
  message Attribute {
    optional string name = 1; optional float f = 2; optional int64 i = 3; repeated int64 ints = 8; optional int32 type = 20;
  }
  message Tensor { repeated int64 shape = 1; optional int32 type = 2; optional string name = 8; optional bytes bytes = 9; }
  message Value { optional string name = 1; optional Type type = 2; }
  message Type { optional TensorType tensor = 1; }
  message TensorType { optional int32 type = 1; }
`;
const FLOAT = 1;
const INT64 = 7;

type Attributes = Record<string, number | number[]>;

/** Writes an ONNX graph. Each method adds a value and gives its name. */
export interface Graph {
  floats(tensor: Tensor): string;
  integers(values: number[]): string;
  op(op: string, inputs: string[], attributes?: Attributes): string;
  encode(input: string, output: string): Uint8Array;
}

function toAttribute([name, value]: [string, number | number[]]): object {
  if (Array.isArray(value)) return { name, type: 7, ints: value };
  return Number.isInteger(value) ? { name, type: 2, i: value } : { name, type: 1, f: value };
}

export function newGraph(): Graph {
  const nodes: object[] = [];
  const constants: object[] = [];
  const nextName = (): string => `v${nodes.length + constants.length}`;
  function constant(type: number, shape: number[], { buffer }: Float32Array | BigInt64Array): string {
    const name = nextName();
    constants.push({ name, type, shape, bytes: new Uint8Array(buffer) });
    return name;
  }
  return {
    floats: ({ shape, values }) => constant(FLOAT, shape, values),
    integers: (values) => constant(INT64, [values.length], BigInt64Array.from(values, BigInt)),
    op(op, inputs, attributes = {}) {
      const name = nextName();
      nodes.push({ op, inputs, outputs: [name], attributes: Object.entries(attributes).map(toAttribute) });
      return name;
    },
    encode(input, output) {
      const value = (name: string): object[] => [{ name, type: { tensor: { type: FLOAT } } }];
      const graph = { name: "encoder", nodes, constants, inputs: value(input), outputs: value(output) };
      const Model = protobuf.parse(ONNX).root.lookupType("Model");
      return Model.encode({ irVersion: 9, opsets: [{ version: 20 }], graph }).finish();
    },
  };
}

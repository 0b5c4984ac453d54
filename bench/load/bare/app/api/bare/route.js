// The least that a route on Postgres can do. A turn's cost is given as a ratio to this.
import postgres from "postgres";

let sql;

export async function POST(request) {
  sql ??= postgres(process.env.DATABASE_URL, { max: 10 });
  const { message } = await request.json();
  const [{ id }] = await sql`insert into bare (message) values (${message}) returning id`;
  const [row] = await sql`select * from bare where id = ${id}`;
  return Response.json(row);
}

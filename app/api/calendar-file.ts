/** An iCalendar text as a download. `name` must be safe in a header. */
export function calendarFile(name: string, text: string): Response {
  const headers = {
    "content-type": "text/calendar; charset=utf-8",
    "content-disposition": `attachment; filename="${name}.ics"`,
  };
  return new Response(text, { headers });
}

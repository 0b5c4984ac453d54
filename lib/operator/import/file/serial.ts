const EPOCH = Date.UTC(1899, 11, 30);
const DAY_MINUTES = 1440;
/** The serial numbers that are dates, from 1927 to 2173. A smaller number is a time or a length of time. */
const [FIRST_SERIAL, LAST_SERIAL] = [10_000, 100_000];
const DAYS_TO_1904 = 1462;

export function isDateSerial(serial: number): boolean {
  return serial >= FIRST_SERIAL && serial < LAST_SERIAL;
}

/** Excel's count of days, as text: "2027-05-01 09:00", or "9:00" and "33:48" when it holds no date. */
export function serialToText(serial: number, countsFrom1904 = false): string {
  const minutes = Math.round(serial * DAY_MINUTES);
  if (serial < FIRST_SERIAL) return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
  if (!isDateSerial(serial)) return String(serial);
  const shift = countsFrom1904 ? DAYS_TO_1904 * DAY_MINUTES : 0;
  return new Date(EPOCH + (minutes + shift) * 60_000).toISOString().slice(0, 16).replace("T", " ");
}

import { json, standIn } from "../stand-in";
import { KEY } from "./keyed";

const airport = (iata_code, time_zone) => ({ iata_code, time_zone });

/** `total_amount` is for one adult. The stand-in adds up the party: a child pays 75%, and an infant 10%. */
export const duffelRow = (n = 0, changes = {}) => ({
  live_mode: true,
  total_amount: `${300 + n}.50`,
  total_currency: "GBP",
  passenger_identity_documents_required: false,
  slices: [
    {
      fare_brand_name: "Light",
      segments: [
        {
          origin: airport("LHR", "Europe/London"),
          destination: airport("JFK", "America/New_York"),
          departing_at: "2027-01-09T11:00:00",
          arriving_at: "2027-01-09T14:05:00",
          marketing_carrier: { name: "Duffel Airways", iata_code: "ZZ" },
          marketing_carrier_flight_number: `0${100 + n}`,
          stops: [],
        },
      ],
    },
  ],
  ...changes,
});

export const duffelError = (response, status, code) => json(response, { errors: [{ code, message: code }] }, status);

/** Duffel's API, from its contract. A test sets `rows` to what it should offer; `orders` lists what it sold. */
export async function duffel() {
  const state = { rows: [duffelRow()], orders: [], refund: "250.00" };
  const requests = new Map();
  const offers = new Map();

  function requestOffers({ passengers: asked }) {
    const id = `orq_${requests.size}`;
    const passengers = asked
      .map(({ age = null, type = null }, at) => ({ id: `pas_${requests.size}_${at}`, age, type }))
      .sort((a, b) => (b.age ?? 99) - (a.age ?? 99));
    const fares = asked.reduce((sum, { age = 18 }) => sum + (age < 2 ? 0.1 : age < 12 ? 0.75 : 1), 0);
    const made = state.rows.map((row, at) => {
      const total_amount = (Number(row.total_amount) * fares).toFixed(2);
      return { ...row, id: `off_${requests.size}_${at}`, passengers, total_amount };
    });
    for (const offer of made) offers.set(offer.id, offer);
    requests.set(id, made);
    return { id, passengers };
  }

  const service = await standIn(({ url: { pathname: path, searchParams: query }, headers, body }, response) => {
    const give = (data, meta?) => json(response, { data, meta }, body ? 201 : 200);
    if (headers.authorization !== `Bearer ${KEY}`) return duffelError(response, 401, "access_token_not_found");
    if (headers["duffel-version"] !== "v2") return duffelError(response, 400, "unsupported_version");
    if (path === "/air/offer_requests") return give(requestOffers(body.data));
    if (path === "/air/offers") {
      const all = requests.get(query.get("offer_request_id"));
      const from = Number(query.get("after"));
      const to = from + Number(query.get("limit"));
      return give(all.slice(from, to), { after: to < all.length ? String(to) : null });
    }
    if (path.startsWith("/air/offers/")) return give(offers.get(path.split("/").at(-1)));
    if (path === "/air/orders") {
      const { total_amount, total_currency, passengers } = offers.get(body.data.selected_offers[0]);
      const [{ amount, currency }] = body.data.payments;
      if (amount !== total_amount || currency !== total_currency) return duffelError(response, 422, "price_changed");
      const isForAll = passengers.every(({ id, age }) => {
        const isCarried = (age ?? 18) >= 2 || body.data.passengers.some((one) => one.infant_passenger_id === id);
        return isCarried && body.data.passengers.some((one) => one.id === id);
      });
      if (!isForAll) return duffelError(response, 422, "validation_required");
      const order = {
        ...body.data,
        id: `ord_${state.orders.length}`,
        booking_reference: "RZPNX8",
        total_amount,
        total_currency,
      };
      state.orders.push({ ...order, cancelled_at: null });
      return give(order);
    }
    const order = state.orders.find(({ id }) => id === (body?.data.order_id ?? path.match(/ord_\d+/)?.[0]));
    if (!order) return duffelError(response, 404, "not_found");
    if (path.startsWith("/air/orders/")) return give(order);
    if (order.cancelled_at) return duffelError(response, 422, "already_cancelled");
    const cancellation = { id: `ore_${order.id}`, refund_amount: state.refund, refund_currency: "GBP" };
    if (path.endsWith("/actions/confirm")) Object.assign(order, { cancelled_at: "2027-01-08T02:00:00Z", cancellation });
    give({ ...cancellation, confirmed_at: order.cancelled_at });
  });
  return Object.assign(state, service, { settings: { DUFFEL_TOKEN: KEY, DUFFEL_URL: service.url } });
}

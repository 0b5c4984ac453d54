export { toCalendar } from "./calendar";
export { cancelOrder, quoteCancellation } from "./cancel";
export { findChanges, holdChange } from "./change";
export { confirmOrder } from "./confirm";
export { markPaid, revealTravellers } from "./desk";
export { holdOrder } from "./hold";
export { listOrders, readOrder } from "./read";
export { transferOrders } from "./transfer";
export { addTraveller, deleteTraveller, editTraveller, listTravellers } from "./travellers";

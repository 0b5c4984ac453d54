import { deskPage, deskTitle } from "../desk-page";
import { Orders } from "./orders";

export const generateMetadata = deskTitle("orders");
export default deskPage("orders", Orders);

import { deskPage, deskTitle } from "../desk-page";
import { Departures } from "./departures";

export const generateMetadata = deskTitle("departures");
export default deskPage("departures", Departures);

import { deskPage, deskTitle } from "../../desk-page";
import { ManifestPage } from "./manifest";

export const generateMetadata = deskTitle("departures");
export default deskPage("departures", ManifestPage);

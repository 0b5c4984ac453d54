import { deskPage, deskTitle } from "../desk-page";
import { Audit } from "./audit";

export const generateMetadata = deskTitle("audit");
export default deskPage("audit", Audit);

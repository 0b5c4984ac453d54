import { deskPage, deskTitle } from "../desk-page";
import { Documents } from "./documents";

export const generateMetadata = deskTitle("documents");
export default deskPage("documents", Documents);

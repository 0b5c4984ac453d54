import { deskPage, deskTitle } from "../desk-page";
import { Products } from "./products";

export const generateMetadata = deskTitle("products");
export default deskPage("products", Products);

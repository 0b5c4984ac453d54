import { productMetadata, productPage } from "../../product-page";

export const generateMetadata = productMetadata("tour");
export default productPage("tour");

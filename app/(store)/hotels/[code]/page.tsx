import { productMetadata, productPage } from "../../product-page";

export const generateMetadata = productMetadata("hotel");
export default productPage("hotel");

declare module "opencc-js/dict/TSCharacters" {
  const characterPairs: string;
  export default characterPairs;
}

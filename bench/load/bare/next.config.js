// Without this file, Next would find the app's own, further up.
export default {};

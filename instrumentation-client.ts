// zod tries `new Function` to see whether it may, which the pages' policy reports. Importing zod to tell it not to
// would add it to every page, so this sets the object that it reads its options from.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

export {};

import * as fc from 'fast-check';

// Every run tries the same cases, unless it is a hunt.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 2027) });

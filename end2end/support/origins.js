const FIRST_PORT = Number(process.env.TEST_PORT ?? 4310);

/** @param {number} nth */
const origin = (nth) => `http://127.0.0.1:${FIRST_PORT + nth}`;

export const ORIGINS = {
  site: origin(0),
  elsewhere: origin(1),
  csr: origin(2),
  hydrate: origin(3),
  islands: origin(4),
  released: origin(5),
  awkward: origin(6),
  example: origin(7),
};

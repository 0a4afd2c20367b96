export const STICKERS = {
  eternal: { numbers: {} },
  perishable: { numbers: { rounds: 5 } },
  rental: { numbers: { price: 1, rent: 3 } },
};

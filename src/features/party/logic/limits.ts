export const MAX_TABLES = 30;

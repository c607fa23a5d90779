import { config } from 'zod';

// Zod tries `eval` as each schema is made, which our content security policy reports as an error.
config({ jitless: true });

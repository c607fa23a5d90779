// Behind a pooler such as PgBouncer, a session lasts only for one transaction, and most startup parameters are
// refused. So every setting and lock here belongs to a transaction.

import {
  CompiledQuery,
  type DatabaseConnection,
  type DialectAdapter,
  type Driver,
  PostgresAdapter,
  PostgresDialect,
  PostgresDriver,
  type PostgresPool,
} from 'kysely';

/** Kysely's own lock for migrations belongs to a session. */
class UnlockedAdapter extends PostgresAdapter {
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}

class PreambleDriver extends PostgresDriver {
  private readonly begin: CompiledQuery;

  constructor(pool: PostgresPool, preamble: string) {
    super({ pool });
    this.begin = CompiledQuery.raw(`begin; ${preamble}`);
  }

  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(this.begin);
  }
}

/** Begins each transaction with the SQL in `preamble`, in the same round trip. */
export class PoolableDialect extends PostgresDialect {
  private readonly driver: Driver;

  constructor(pool: PostgresPool, preamble: string) {
    super({ pool });
    this.driver = new PreambleDriver(pool, preamble);
  }

  override createDriver(): Driver {
    return this.driver;
  }

  override createAdapter(): DialectAdapter {
    return new UnlockedAdapter();
  }
}

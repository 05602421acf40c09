import type Libsql from 'libsql';
import { inTransaction } from './database-file.ts';
import type { Connection } from './database-file.ts';
import { busy } from './refusal.ts';

type Value = string | number;

interface Write {
  /** Does the work, and gives what tells its caller the result. */
  perform(): () => void;
  reject(error: unknown): void;
}

/** Queries with bound values, and writes that share their trips to the disk. */
export class Database {
  readonly #statements = new Map<string, Libsql.Statement<unknown[]>>();
  #waiting: Write[] = [];

  constructor(readonly connection: Connection) {}

  row<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.#using(sql, (statement) => statement.get(values) as Row | undefined);
  }

  /** Gives the number of rows changed. Call it inside `write`. */
  run(sql: string, ...values: Value[]): number {
    return this.#using(sql, (statement) => statement.run(values).changes);
  }

  /**
   * Resolves once the work is on the disk. All writes of one turn of the event loop are done in order, in one
   * transaction, so a crowd waits for the disk once. `work` refuses by its result: a throw means that storage failed.
   */
  write<Result>(work: () => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      const perform = (): (() => void) => {
        const result = work();
        return () => resolve(result);
      };
      if (this.#waiting.push({ perform, reject }) === 1) setImmediate(() => this.#flush());
    });
  }

  close(): void {
    this.#flush();
    try {
      // The library keeps the file open while statements live, so the log is folded into it here.
      this.connection.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } finally {
      this.connection.close();
    }
  }

  #flush(): void {
    const writes = this.#waiting;
    this.#waiting = [];
    if (writes.length > 0) this.#commit(writes);
  }

  #commit(writes: Write[]): void {
    try {
      if (!this.connection.open) throw busy();
      const answers = inTransaction(this.connection, () => writes.map((write) => write.perform()));
      for (const answer of answers) answer();
    } catch (error) {
      for (const write of writes) write.reject(error);
    }
  }

  #using<Result>(sql: string, use: (statement: Libsql.Statement<unknown[]>) => Result): Result {
    if (!this.connection.open) throw busy();
    const statement = this.#statements.get(sql) ?? this.connection.prepare(sql);
    this.#statements.set(sql, statement);
    try {
      return use(statement);
    } catch (error) {
      // The library does not reset a statement that failed, and it would go on failing.
      this.#statements.delete(sql);
      throw error;
    }
  }
}

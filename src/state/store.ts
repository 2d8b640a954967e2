import type { StoreApi, UseBoundStore } from 'zustand';

export type Store<State> = UseBoundStore<StoreApi<State>>;

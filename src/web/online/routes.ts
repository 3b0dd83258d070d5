import type { RouteObject } from 'react-router';

export const onlineRoutes: RouteObject[] = [];

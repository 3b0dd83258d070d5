import { Suspense } from 'react';
import { Outlet } from 'react-router';
import { Page } from '../../app/Page.tsx';

/** Holds the frame while a page's texts are fetched. */
export function Waiting() {
  return (
    <Suspense fallback={<Page>{null}</Page>}>
      <Outlet />
    </Suspense>
  );
}

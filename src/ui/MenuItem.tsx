import { createContext, use, type ReactNode } from 'react';
import { Link } from 'react-router';
import { Icon, type IconName } from './Icon.tsx';
import styles from './MenuItem.module.css';

/** Closes the menu that an item is in. */
export const CloseMenuContext = createContext<(() => void) | undefined>(undefined);

type MenuItemProps = { readonly icon: IconName; readonly children: ReactNode } & (
  { readonly to: string } | { readonly onSelect: () => void; readonly keepsOpen?: boolean }
);

/** A row of a menu. Choosing it closes the menu, unless it `keepsOpen` for a dialog of its own. */
export function MenuItem({ icon, children, ...item }: MenuItemProps) {
  const close = use(CloseMenuContext);
  const content = (
    <>
      <Icon name={icon} />
      {children}
    </>
  );
  if ('to' in item)
    return (
      <Link className={styles.item} to={item.to} onClick={close}>
        {content}
      </Link>
    );
  const select = () => {
    if (!item.keepsOpen) close?.();
    item.onSelect();
  };
  return (
    <button type="button" className={styles.item} onClick={select}>
      {content}
    </button>
  );
}

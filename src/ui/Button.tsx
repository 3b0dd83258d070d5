import type { ComponentProps } from 'react';
import { Link, type LinkProps } from 'react-router';
import styles from './Button.module.css';
import { classes } from './classes.ts';
import { Icon, type IconName } from './Icon.tsx';

interface Looks {
  readonly look?: 'plain' | 'primary' | 'danger' | 'quiet';
  readonly small?: boolean;
}

export type ButtonProps = ComponentProps<'button'> & Looks;

export function Button({ look = 'plain', small, className, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      className={classes(styles.button, styles[look], small && styles.small, className)}
      {...rest}
    />
  );
}

export function IconButton({ icon, label, className, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return (
    <Button look="quiet" className={classes(styles.icon, className)} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </Button>
  );
}

export function LinkButton({ look = 'plain', small, className, ...rest }: LinkProps & Looks) {
  return <Link className={classes(styles.button, styles[look], small && styles.small, className)} {...rest} />;
}

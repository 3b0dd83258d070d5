import type { ComponentProps } from 'react';
import styles from './Button.module.css';
import { classes } from './classes.ts';
import { Icon, type IconName } from './Icon.tsx';

interface ButtonProps extends ComponentProps<'button'> {
  readonly look?: 'plain' | 'primary' | 'danger' | 'quiet';
}

export function Button({ look = 'plain', className, ...rest }: ButtonProps) {
  return <button type="button" className={classes(styles.button, styles[look], className)} {...rest} />;
}

export function IconButton({ icon, label, className, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return (
    <Button look="quiet" className={classes(styles.icon, className)} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </Button>
  );
}

export const Logo = ({ size }: { size: number }) => <img src="icon.svg" alt="" width={size} height={size} />;

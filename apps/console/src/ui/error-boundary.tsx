import { Component, type ReactNode } from 'react';
import { Notice } from './states.tsx';

/** A page that cannot be drawn leaves the navigation standing. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    const { error } = this.state;
    return error ? (
      <Notice>This page could not be shown ({error.message}). Reload it.</Notice>
    ) : (
      this.props.children
    );
  }
}

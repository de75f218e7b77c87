export { ListingPublisher, onNewRegistry } from './listing-publisher.ts';
export { serveReports } from './reports.ts';

export { AllWording as default } from "../wording.tsx";
